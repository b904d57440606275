// Lays each patch of stone flat in the light atlas.
#include "lib/relay.glsl"
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec2 atlas_at;
out vec3 point;
flat out vec3 normal;

void main() {
    relay();
    point = p3d_Vertex.xyz;
    normal = p3d_Normal;
    gl_Position = vec4(atlas_at * 2.0 - 1.0, 0.0, 1.0);
}
