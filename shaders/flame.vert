#include "lib/stage.glsl"
in vec2 corner;
out vec2 texels;
uniform sampler2D art;
uniform vec4 flame;  // where it is, and its phase
uniform vec4 fire;

void main() {
    vec2 sheet = vec2(textureSize(art, 0));
    float frame = mod(floor((clock.x + flame.w) * 10.0), floor(sheet.x / sheet.y));
    texels = (corner + vec2(frame, 0.0)) * sheet.y;
    vec2 reach = (corner - vec2(0.5, 0.2)) * sheet.y / TEXELS_A_METRE * 1.25 * fire.x;
    // Brought toward the eye, clear of the wall and the bowl that it burns in.
    vec3 point = flame.xyz + SCREEN_RIGHT * reach.x + SCREEN_UP * reach.y;
    gl_Position = on_screen(point + normalize(eye.xyz - point) * 0.3);
}
