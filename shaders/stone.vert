#include "lib/stage.glsl"
#include "lib/relay.glsl"
in vec4 p3d_Vertex;
in vec4 places;
out vec3 point;
out vec2 texels;
out vec2 art_at;
out vec2 atlas_at;
uniform sampler2D art;

void main() {
    relay();
    point = p3d_Vertex.xyz;
    texels = places.xy * TEXELS_A_METRE;
    art_at = texels / vec2(textureSize(art, 0));
    atlas_at = places.zw;
    gl_Position = on_screen(point);
}
