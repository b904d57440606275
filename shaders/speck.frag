in vec2 off;
flat in vec4 colour;
out vec4 result;

void main() {
    result = vec4(colour.rgb, 1.0) * colour.a * clamp(1.6 - 1.6 * dot(off, off), 0.0, 1.0);
}
