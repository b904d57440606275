out vec4 result;

void main() {
    result = vec4(FOG, 1.0);
}
