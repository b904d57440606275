in vec2 uv;
out vec4 result;
uniform sampler2D scene;
uniform sampler2D veil;

vec3 finish(vec3 colour);

// Within a step in 255 of the sRGB curve, for one square root in place of a power. The window clamps what is left over.
vec3 to_srgb(vec3 colour) {
    vec3 root = sqrt(max(colour, 0.0) + 0.00075);
    return ((0.29205 * root - 0.67641) * root + 1.43146) * root - 0.04431;
}

void main() {
    vec4 over = texture(veil, uv);
    vec3 colour = max(texture(scene, uv).rgb * over.a + over.rgb, 0.0);
    result = vec4(to_srgb(finish(colour)), 1.0);
}
