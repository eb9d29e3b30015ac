#include "tests/reference/battleships_navy.h"

static int draw(uint32_t *seed, int limit) {
    *seed = *seed * 1103515245U + 12345U;
    return (int)(*seed >> 16 & 0x7FFF) * limit / 32768;
}

Berth navy_add(Navy *navy, int length, int square, bool is_down) {
    int step = is_down ? GRID_SIDE : 1;
    if ((is_down ? square / GRID_SIDE : square % GRID_SIDE) + length > GRID_SIDE)
        return BERTH_STICKS_OUT;
    for (int i = 0; i < length; i++)
        if (navy->ship_at[square + i * step])
            return BERTH_BLOCKED;
    navy->lengths[navy->ship_count++] = length;
    for (int i = 0; i < length; i++)
        navy->ship_at[square + i * step] = navy->ship_count;
    return BERTH_TAKEN_UP;
}

void navy_add_at_random(Navy *navy, int length, uint32_t *seed) {
    for (;;) {
        int square = draw(seed, GRID_SQUARES);
        if (navy_add(navy, length, square, draw(seed, 2) == 1) == BERTH_TAKEN_UP)
            return;
    }
}

static bool is_afloat(const Navy *navy, int ship) {
    for (int square = 0; square < GRID_SQUARES; square++)
        if (navy->ship_at[square] == ship && !navy->is_bombed[square])
            return true;
    return false;
}

Shot navy_bomb(Navy *navy, int square) {
    int ship = navy->ship_at[square];
    navy->is_bombed[square] = true;
    if (!ship)
        return (Shot){square, 0, false};
    return (Shot){square, navy->lengths[ship - 1], !is_afloat(navy, ship)};
}

int navy_afloat(const Navy *navy) {
    int count = 0;
    for (int ship = 1; ship <= navy->ship_count; ship++)
        count += is_afloat(navy, ship);
    return count;
}

static bool is_open_hit(const Gunner *gunner, int line, int column) {
    return line >= 0 && line < GRID_SIDE && column >= 0 && column < GRID_SIDE &&
           gunner->open_hit[line * GRID_SIDE + column];
}

static int score(const Gunner *gunner, int square) {
    static const int ways[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    int line = square / GRID_SIDE, column = square % GRID_SIDE, longest = 0;
    for (int way = 0; way < 4; way++)
        for (int n = 1; is_open_hit(gunner, line + n * ways[way][0], column + n * ways[way][1]);
             n++)
            longest = n > longest ? n : longest;
    return longest;
}

int gunner_aim(const Gunner *gunner, uint32_t *seed) {
    int targets[GRID_SQUARES] = {0}, count = 0;
    for (int wanted = GRID_SIDE - 1; wanted >= 0 && count == 0; wanted--)
        for (int square = 0; square < GRID_SQUARES; square++)
            if (!gunner->has_tried[square] && score(gunner, square) == wanted)
                targets[count++] = square;
    return targets[draw(seed, count)];
}

void gunner_learn(Gunner *gunner, Shot shot) {
    gunner->has_tried[shot.square] = true;
    gunner->open_hit[shot.square] = shot.length;
    gunner->hits[shot.length]++;
    gunner->sinkings[shot.length] += shot.sank;
    if (gunner->hits[shot.length] != gunner->sinkings[shot.length] * shot.length)
        return;
    for (int square = 0; square < GRID_SQUARES; square++)
        if (gunner->open_hit[square] == shot.length)
            gunner->open_hit[square] = 0;
}
