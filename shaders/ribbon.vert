// A line of light, widened to face the camera.
#include "lib/stage.glsl"
in vec4 p3d_Vertex;
in vec3 heading;
in vec2 place;  // metres along it, and -1 to 1 across it
out vec2 along;
uniform vec4 ink;  // a: half its width

void main() {
    along = place;
    vec3 across = normalize(cross(heading, eye.xyz - p3d_Vertex.xyz) + 1e-6);
    gl_Position = on_screen(p3d_Vertex.xyz + across * place.y * ink.a);
}
