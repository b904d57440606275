// Pixel art without shimmer: texels stay flat and blend only across the one screen pixel at their seams.
vec2 crisp_at(sampler2D art, vec2 texels) {
    vec2 seam = floor(texels + 0.5);
    return (seam + clamp((texels - seam) / fwidth(texels), -0.5, 0.5)) / vec2(textureSize(art, 0));
}

vec4 crisp(sampler2D art, vec2 texels) { return texture(art, crisp_at(art, texels)); }
