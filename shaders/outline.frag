in vec2 texels;
uniform sampler2D art;

void main() {
    if (texelFetch(art, ivec2(texels), 0).a < 0.5) discard;
}
