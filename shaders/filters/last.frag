in vec2 uv;
in vec2 veil_at;
out vec4 result;
uniform sampler2D scene;
uniform sampler2D veil;

vec3 finish(vec3 colour);

// Within 0.7 of a step in 255 of the sRGB curve, for one square root in place of a power.
vec3 to_srgb(vec3 colour) {
    vec3 root = sqrt(clamp(colour, 0.0, 1.0) + 0.0015);
    return (((1.74607 - 0.69404 * root) * root - 1.67986) * root + 1.692) * root - 0.06649;
}

void main() {
    vec4 over = texture(veil, veil_at);
    vec3 colour = max(texture(scene, uv).rgb * over.a + over.rgb, 0.0);
    result = vec4(to_srgb(finish(colour)), 1.0);
}
