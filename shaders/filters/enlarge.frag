in vec2 uv;
out vec4 result;
uniform sampler2D toned;

void main() {
    // Blend only at the seams between pixels, which keeps them crisp at any scale.
    vec2 size = vec2(textureSize(toned, 0)), at = uv * size, seam = floor(at + 0.5);
    result = texture(toned, (seam + clamp((at - seam) / fwidth(at), -0.5, 0.5)) / size);
}
