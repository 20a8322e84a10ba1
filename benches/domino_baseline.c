/* A plain alpha-beta player of Dominó BRAV, which the engine's strength and speed are measured against.
 * It shares no code with the engine. benches/domino.py builds it.
 *
 *   domino_baseline best DEPTH 'POSITION'   prints the best move at a fixed depth, and its value
 *   domino_baseline solve 'POSITION'        prints the mover's future points less the opponent's
 *
 * The search draws no cards, so it is exact only once the deck is empty. docs/rules.md has the notation.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 11, ROWS = 7, CELLS = COLUMNS * ROWS, CARDS = 35, CARDS_IN_HANDS = 10, MOST_POINTS = 8 };
enum { MOST_MOVES = 1024, TABLE_BITS = 22, INFINITE = 1000, NO_BOUND = 99 };

static const char COLOURS[] = "WRGB";
static const char *const DECK[CARDS] = {
    "WRGB", "RRGB", "GRGB", "BRGB", "WWGB", "WGGB", "WBGB", "WRWB", "WRRB", "WRBB", "WRGW", "WRGR",
    "WRGG", "WRRW", "WGGW", "WWBB", "RRGG", "RRBB", "BGGB", "WRRR", "WGGG", "WBBB", "WRWW", "GRGG",
    "BRBB", "WWGW", "RRGR", "BBGB", "WWWB", "RRRB", "GGGB", "WWWW", "RRRR", "GGGG", "BBBB",
};

/* A card in one rotation. Its mask has four bits for each corner, one of them set for the colour.
 * Both halves of the mask are the same, since a corner can score against two neighbours. */
typedef struct {
    uint32_t mask;
    char name[5];
} Face;

typedef struct {
    uint8_t card, rotation, cell, points;
} Move;

typedef struct {
    /* The colours that would score on each cell, laid out like a face's mask. The low half comes from
     * the cards above and below, and the high half from those at the sides. */
    uint32_t wanted[CELLS];
    bool taken[CELLS];
    /* One bit for each card. The right hand comes first. */
    uint64_t hands[2];
    uint64_t key;
} Position;

typedef struct {
    uint64_t key;
    int8_t lower, upper;
    uint8_t depth;
    Move move;
} Entry;

static Face faces[CARDS][4];
static int rotations[CARDS];
static uint64_t zobrist[CARDS][4][CELLS];
static Entry transpositions[1 << TABLE_BITS];

/* Marsaglia's xorshift, from a fixed seed so that every run is the same. */
static uint64_t next_random(void) {
    static uint64_t state = 88172645463325252ULL;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state;
}

static void list_faces(void) {
    for (int card = 0; card < CARDS; card++) {
        for (int rotation = 0; rotation < 4; rotation++) {
            Face face = {0};
            for (int corner = 0; corner < 4; corner++) {
                face.name[corner] = DECK[card][(corner + rotation) % 4];
                face.mask |= 0x10001u << (4 * corner + (strchr(COLOURS, face.name[corner]) - COLOURS));
            }
            if (rotation > 0 && face.mask == faces[card][0].mask) break;
            faces[card][rotations[card]++] = face;
            for (int cell = 0; cell < CELLS; cell++) zobrist[card][rotation][cell] = next_random();
        }
    }
}

static void place(Position *position, Move move) {
    uint32_t mask = faces[move.card][move.rotation].mask;
    uint32_t top_left = mask & 15, top_right = mask >> 4 & 15;
    uint32_t bottom_right = mask >> 8 & 15, bottom_left = mask >> 12 & 15;
    int cell = move.cell;
    position->taken[cell] = true;
    position->key ^= zobrist[move.card][move.rotation][cell];
    if (cell >= COLUMNS) position->wanted[cell - COLUMNS] |= top_left << 12 | top_right << 8;
    if (cell < CELLS - COLUMNS) position->wanted[cell + COLUMNS] |= bottom_left | bottom_right << 4;
    if (cell % COLUMNS > 0) position->wanted[cell - 1] |= (top_left << 4 | bottom_left << 8) << 16;
    if (cell % COLUMNS < COLUMNS - 1) position->wanted[cell + 1] |= (top_right | bottom_right << 12) << 16;
}

static int points_of(const Position *position, int card, int rotation, int cell) {
    return __builtin_popcount(faces[card][rotation].mask & position->wanted[cell]);
}

/* Lists every move, most points first, by a counting sort. It returns how many there are. */
static int list_moves(const Position *position, int side, Move *sorted) {
    Move moves[MOST_MOVES];
    int count = 0, starts[MOST_POINTS + 2] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (!position->wanted[cell] || position->taken[cell]) continue;
        for (uint64_t hand = position->hands[side]; hand; hand &= hand - 1) {
            int card = __builtin_ctzll(hand);
            for (int rotation = 0; rotation < rotations[card]; rotation++) {
                int points = points_of(position, card, rotation, cell);
                moves[count++] = (Move){card, rotation, cell, points};
                starts[MOST_POINTS + 1 - points]++;
            }
        }
    }
    for (int i = 1; i < MOST_POINTS + 2; i++) starts[i] += starts[i - 1];
    for (int i = 0; i < count; i++) sorted[starts[MOST_POINTS - moves[i].points]++] = moves[i];
    return count;
}

static void shuffle_ties(Move *moves, int count) {
    for (int i = 1; i < count; i++) {
        int first_tie = i;
        while (first_tie > 0 && moves[first_tie - 1].points == moves[i].points) first_tie--;
        int other = first_tie + next_random() % (i - first_tie + 1);
        Move move = moves[i];
        moves[i] = moves[other];
        moves[other] = move;
    }
}

static int most_points(const Position *position, int side) {
    int most = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (position->taken[cell] || __builtin_popcount(position->wanted[cell]) <= most) continue;
        for (uint64_t hand = position->hands[side]; hand; hand &= hand - 1) {
            int card = __builtin_ctzll(hand);
            for (int rotation = 0; rotation < rotations[card]; rotation++) {
                int points = points_of(position, card, rotation, cell);
                if (points > most) most = points;
            }
        }
    }
    return most;
}

/* Fail-soft negamax. Only the root passes `root_move`, which receives the best move. */
static int search(const Position *position, int side, int depth, int alpha, int beta, Move *root_move) {
    if (depth == 0 || !position->hands[side]) return 0;
    if (depth == 1 && !root_move) return most_points(position, side);

    Entry *slot = &transpositions[position->key >> (64 - TABLE_BITS)];
    Entry known = *slot;
    bool is_known = known.key == position->key && !root_move;
    if (is_known && known.depth == depth) {
        if (known.lower >= beta) return known.lower;
        if (known.upper <= alpha) return known.upper;
    }

    Move moves[MOST_MOVES];
    int count = list_moves(position, side, moves), best = -INFINITE, first_alpha = alpha;
    if (root_move) shuffle_ties(moves, count);
    Move best_move = moves[0];
    /* The table's move goes first, as number -1. */
    for (int i = is_known ? -1 : 0; i < count && best < beta; i++) {
        Move move = i < 0 ? known.move : moves[i];
        /* No reply scores below zero, so neither this move nor a later one can raise alpha. */
        if (depth <= 2 && i >= 0 && move.points <= alpha) {
            if (move.points > best) best = move.points;
            break;
        }
        Position next = *position;
        place(&next, move);
        next.hands[side] &= ~(1ULL << move.card);
        int value = move.points - search(&next, !side, depth - 1, move.points - beta, move.points - alpha, NULL);
        if (value > best) best = value;
        if (value > alpha) {
            alpha = value;
            best_move = move;
        }
    }
    *slot = (Entry){position->key, best > first_alpha ? best : -NO_BOUND, best < beta ? best : NO_BOUND, depth, best_move};
    if (root_move) *root_move = best_move;
    return best;
}

/* Deepens by two plies at a time, so that the same side always has the last move. */
static int deepen(const Position *position, int side, int depth, Move *best_move) {
    int cards = __builtin_popcountll(position->hands[0] | position->hands[1]), value = 0;
    if (depth > cards) depth = cards;
    for (int plies = 2 - depth % 2; plies <= depth; plies += 2) {
        value = search(position, side, plies, -INFINITE, INFINITE, best_move);
    }
    return value;
}

static _Noreturn void refuse(const char *what, const char *text) {
    fprintf(stderr, "error: %s is not %s\n", text, what);
    exit(1);
}

static Move parse_face(const char *text) {
    for (int card = 0; card < CARDS; card++) {
        for (int rotation = 0; rotation < rotations[card]; rotation++) {
            if (strncmp(text, faces[card][rotation].name, 4) == 0) return (Move){card, rotation, 0, 0};
        }
    }
    refuse("a card", text);
}

/* Returns the side to move. */
static int parse_position(const char *text, Position *position) {
    char board[400], hands[2][40], mover[8];
    if (sscanf(text, "%399s %39s %39s %7s", board, hands[0], hands[1], mover) != 4) refuse("a position", text);
    for (char *laid = strtok(board, ","); laid; laid = strtok(NULL, ",")) {
        char column, row;
        if (sscanf(laid, "%*4[WRGB]@%c%c", &column, &row) != 2 || column < 'a' || column > 'k' || row < '1' || row > '7') {
            refuse("a card on a cell", laid);
        }
        Move move = parse_face(laid);
        move.cell = (row - '1') * COLUMNS + column - 'a';
        place(position, move);
    }
    for (int side = 0; side < 2; side++) {
        for (char *card = strtok(hands[side], ",-"); card; card = strtok(NULL, ",")) {
            position->hands[side] |= 1ULL << parse_face(card).card;
        }
    }
    return strcmp(mover, "left") == 0;
}

int main(int argc, char **argv) {
    bool wants_move = argc == 4 && strcmp(argv[1], "best") == 0;
    if (!wants_move && !(argc == 3 && strcmp(argv[1], "solve") == 0)) {
        fputs("usage: domino_baseline best DEPTH POSITION | solve POSITION\n", stderr);
        return 2;
    }
    list_faces();
    Position position = {0};
    Move move = {0};
    int side = parse_position(argv[argc - 1], &position);
    int value = deepen(&position, side, wants_move ? atoi(argv[2]) : CARDS_IN_HANDS, &move);
    if (wants_move) {
        printf("%s@%c%d ", faces[move.card][move.rotation].name, 'a' + move.cell % COLUMNS, move.cell / COLUMNS + 1);
    }
    printf("%d\n", value);
    return 0;
}
