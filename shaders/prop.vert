#include "lib/stage.glsl"
#include "lib/relay.glsl"
uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ModelMatrixInverseTranspose;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec2 p3d_MultiTexCoord0;
out vec3 point;
out vec3 smooth_normal;
out vec4 v_color;
out vec2 v_texcoord;

void main() {
    relay();
    point = (p3d_ModelMatrix * p3d_Vertex).xyz;
    smooth_normal = mat3(p3d_ModelMatrixInverseTranspose) * p3d_Normal;
    v_color = p3d_Color;
    v_texcoord = p3d_MultiTexCoord0;
    gl_Position = on_screen(point);
}
