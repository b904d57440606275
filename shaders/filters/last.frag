in vec2 uv;
out vec4 result;
uniform sampler2D scene;
uniform sampler2D veil;

vec3 finish(vec3 colour);

// Within half a step in 255 of the sRGB curve, for two square roots in place of a power.
vec3 to_srgb(vec3 colour) {
    vec3 half_power = sqrt(colour), quarter_power = sqrt(half_power);
    vec3 curve = 0.81948 * half_power + 0.31043 * quarter_power - 0.05075 * colour - 0.07959;
    return mix(curve, colour * 12.92, lessThan(colour, vec3(0.0031308)));
}

void main() {
    vec4 over = texture(veil, uv);
    vec3 colour = max(texture(scene, uv).rgb * over.a + over.rgb, 0.0);
    result = vec4(to_srgb(clamp(finish(colour), 0.0, 1.0)), 1.0);
}
