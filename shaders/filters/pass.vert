// Covers the output, but for a rectangle that needs no drawing. Its edges and the output's make four lines each way.
in vec4 p3d_Vertex;  // which of the lines it lies on
out vec2 uv;
out vec2 veil_at;
uniform vec4 concealed;
uniform vec4 drift;

void main() {
    vec2 lines[4] = vec2[](vec2(0.0), concealed.xy, concealed.zw, vec2(1.0));
    uv = vec2(lines[int(p3d_Vertex.x)].x, lines[int(p3d_Vertex.y)].y);
    veil_at = uv - drift.xy;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
