// A model in the gallery, under one plain lamp.
uniform struct { vec4 baseColor; vec4 emission; } p3d_Material;
uniform sampler2D texture_BaseColor;
uniform float cutoff;
in vec3 normal;
in vec4 tint;
in vec2 place;
out vec4 result;

void main() {
    vec4 colour = p3d_Material.baseColor * tint;
    if (PAINTED > 0.0) colour *= texture(texture_BaseColor, place);
    if (colour.a < cutoff) discard;
    float light = 0.6 + 1.3 * max(0.0, dot(normalize(normal), normalize(vec3(-0.4, 0.6, 0.7))));
    result = vec4(pow(colour.rgb * (light + p3d_Material.emission.rgb), vec3(1.0 / 2.2)), 1.0);
}
