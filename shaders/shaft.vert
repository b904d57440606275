// The near faces of a column of moonlit air. The vertex is where its ray lands, and its height.
#include "lib/stage.glsl"
in vec4 p3d_Vertex;
in vec4 pool;
out vec3 entry;
out vec3 sight;
flat out vec4 bounds;

void main() {
    entry = p3d_Vertex.xyz;
    bounds = pool;
    sight = entry - vec3(eye.xy + MOON_SLANT * eye.z, eye.z);
    gl_Position = on_screen(vec3(entry.xy - MOON_SLANT * entry.z, entry.z));
}
