// Firelight: its colour, and how it falls off.
const float DECAY = 1.85;
const float FLAME_SIZE = 0.25;  // added to a squared distance, since a flame is no point

// #ff7e28, #ffa048 and #ffb85c in linear light, for a pulse of -1, 0 and 1.
vec3 fire_colour(float pulse) {
    const vec3 EMBER = vec3(1.0, 0.2086, 0.0212), BASE = vec3(1.0, 0.3515, 0.0648), FLARE = vec3(1.0, 0.4793, 0.1070);
    return BASE + (FLARE - BASE) * max(pulse, 0.0) + (EMBER - BASE) * max(-pulse, 0.0);
}

float falloff(float distance2) { return pow(distance2 + FLAME_SIZE, -DECAY / 2.0); }

// Brings the light to nothing at its reach with no slope, so that no rim shows.
float fade(float distance2, float reach) {
    float share = distance2 / (reach * reach), left = max(0.0, 1.0 - share * share);
    return left * left;
}

float flicker(float pulse) { return 1.0 + 0.12 * pulse; }
