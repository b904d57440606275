#include "lib/stage.glsl"
in vec4 p3d_Vertex;  // three seeds from 0 to 1
in vec2 corner;
out vec2 off;
flat out vec4 colour;

// Draws this speck, unless the player has asked for fewer.
void speck(vec3 point, float radius) {
    off = corner * 2.0 - 1.0;
    radius *= float(fract(p3d_Vertex.x * 97.0) < clock.y && colour.a > 0.01);
    gl_Position = on_screen(point + (SCREEN_RIGHT * off.x + SCREEN_UP * off.y) * radius);
}
