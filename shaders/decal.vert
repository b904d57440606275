// A square that lies on the floor.
#include "lib/stage.glsl"
in vec2 corner;
out vec2 place;
uniform vec4 feet;  // w: half its width

void main() {
    place = corner;
    gl_Position = on_screen(vec3(feet.xy + (corner * 2.0 - 1.0) * feet.w, 0.015));
}
