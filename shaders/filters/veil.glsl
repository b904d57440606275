// Follows the last pass of the chain, and puts its work in the form `scene * veil.a + veil.rgb`,
// so that the full-size pass reads only two textures.
uniform float veil_brightness;

void main() {
    last_pass();
    result = vec4(result.rgb - result.a * nearest(shrunk).rgb, result.a) * veil_brightness;
}
