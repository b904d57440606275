// A sprite as a light sees it.
#include "lib/stage.glsl"
#include "lib/sprite.glsl"
in vec2 corner;
out vec2 texels;
uniform vec4 caster;  // the light: a point if w is 1, a direction if it is 0

void main() {
    vec2 place = mix(filled.xy, filled.zw, corner);
    texels = cell.xy + place * cell.zw;
    gl_Position = on_screen(facing(caster.xy - feet.xy * caster.w, place, 0.0));
}
