// Puts the filters' work in the form `scene * veil.a + veil.rgb`, so that the full-size pass reads two textures.
#include "filters/pass.glsl"
uniform float brightness;

void main() {
    vec4 filtered = picture_here();
    result = vec4(filtered.rgb - filtered.a * nearest(shrunk).rgb, filtered.a) * brightness;
}
