// A frame between the edges of the output and a rectangle that needs no drawing.
in vec4 p3d_Vertex;  // z is 1 on the inner edge
out vec2 uv;
uniform vec4 concealed;

void main() {
    uv = mix(p3d_Vertex.xy, mix(concealed.xy, concealed.zw, p3d_Vertex.xy), p3d_Vertex.z);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
