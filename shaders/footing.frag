// The soft dark patch that sets a sprite on the ground.
in vec2 place;
out vec4 result;

void main() {
    result = vec4(0.0, 0.0, 0.0, 0.7 * (1.0 - smoothstep(0.35, 1.0, length((place - 0.5) * vec2(2.0, 2.5)))));
}
