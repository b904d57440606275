// What a filter's pass can read and must write. Colours are linear and may exceed 1.
in vec2 uv;
out vec4 result;

uniform vec2 texel;          // the size of one pixel of this pass
uniform sampler2D shrunk;    // the unfiltered scene; alpha is the brightest value that went into each pixel
uniform sampler2D previous;  // what the pass before this one drew
uniform sampler2D under;     // what was last drawn at this pass's size
uniform sampler2D small;

vec4 with_detail(vec4 colour) { return UNTOUCHED > 0.0 ? vec4(colour.rgb, 1.0) : colour; }
vec4 nearest(sampler2D source) { return texelFetch(source, ivec2(uv * vec2(textureSize(source, 0))), 0); }

// The picture so far. Alpha is how much of the full-size scene's fine detail it keeps.
vec4 picture(vec2 at) { return with_detail(texture(small, at)); }

// The same at this pixel, for a quarter of the cost.
vec4 picture_here() { return with_detail(nearest(small)); }
