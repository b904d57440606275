// A card nearer than everything, so that the depth test skips what lies behind it.
in vec2 corner;
uniform vec4 concealed;

void main() {
    gl_Position = vec4(mix(concealed.xy, concealed.zw, corner) * 2.0 - 1.0, -0.999, 1.0);
}
