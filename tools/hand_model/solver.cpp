// Decides Skat deals with all cards open. It only teaches the hand model; the bot never runs it.
//
// Each input line is: game leader declarer left right needed
//   game    0 to 3 for the trump suit, 4 for Grand, 5 for Null
//   leader  0 for the declarer, 1 and 2 for those after him
//   hands   bit 8 * suit + rank, with suits Kreuz Pik Herz Karo and ranks B A 10 K D 9 8 7
//   needed  the Augen that the declarer still has to take; ignored in Null
// Each output line is 1 if he wins against the best defence, and else 0.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <vector>

using Cards = uint32_t;
constexpr int GRAND = 4, NULL_GAME = 5, NONE = 32;
constexpr int AUGEN[8] = {2, 11, 10, 4, 3, 0, 0, 0}, NULL_HEIGHT[8] = {4, 7, 3, 6, 5, 2, 1, 0};

// What is known of the Augen that the declarer takes from the cards left at the start of a trick.
struct Known { Cards cards; uint32_t deal; int8_t leader, least, most, best; };
std::vector<Known> known(1 << 18);
uint32_t deal = 0;

int game, height[32];
Cards hand[3], same_suit[32], beaten_by[32];
int next_higher[32];

Cards bit(int card) { return Cards(1) << card; }
int augen(int card) { return game == NULL_GAME ? 0 : AUGEN[card % 8]; }
bool is_trump(int card) { return game != NULL_GAME && (card % 8 == 0 || card / 8 == game); }
bool beats(int card, int other) { return beaten_by[other] & bit(card); }

void set_up() {
    for (int card = 0; card < 32; card++)
        height[card] = game == NULL_GAME ? NULL_HEIGHT[card % 8] : card % 8 ? 7 - card % 8 : 11 - card / 8;
    for (int card = 0; card < 32; card++) {
        same_suit[card] = beaten_by[card] = 0;
        int &next = next_higher[card] = NONE;
        for (int other = 0; other < 32; other++) {
            bool same = is_trump(card) ? is_trump(other) : !is_trump(other) && other / 8 == card / 8;
            bool higher = same && height[other] > height[card];
            if (same) same_suit[card] |= bit(other);
            if (higher || (!same && is_trump(other))) beaten_by[card] |= bit(other);
            if (higher && (next == NONE || height[other] < height[next])) next = other;
        }
    }
}

Cards playable(int player, int led) {
    Cards following = led == NONE ? 0 : hand[player] & same_suit[led];
    return following ? following : hand[player];
}

struct Trick { int led = NONE, best = NONE, taker = 0, augen = 0, size = 0; };

// Only the order of the search depends on this guess, never its result.
int promise(int player, int card, const Trick &trick) {
    bool leads = !trick.size, takes = leads || beats(card, trick.best);
    if (game == NULL_GAME) return leads || takes ? -height[card] : 10 + height[card];
    int best = takes ? card : trick.best, taker = takes ? player : trick.taker, choices = 1, stake = augen(card);
    for (int later = 1; later < 3 - trick.size; later++) {
        int other = (player + later) % 3;
        Cards options = playable(other, leads ? card : trick.led), higher = options & beaten_by[best];
        choices *= __builtin_popcount(options);
        if (higher && (other == 0) != (taker == 0)) best = 31 - __builtin_clz(higher), taker = other;
    }
    bool ours = (taker == 0) == (player == 0);
    if (leads) return (ours ? 30 + stake : -2 * stake) + (is_trump(card) && !player ? 12 : 0) - choices;
    return ours ? 40 + 2 * stake - (is_trump(card) ? height[card] : 0) : -4 * stake - height[card] / 2;
}

// `left` are the Augen in the hands and on the table.
bool wins(int player, int needed, int left, Trick trick = {}) {
    Cards held = hand[0] | hand[1] | hand[2];
    Known *memo = nullptr;
    if (!trick.size) {
        if (game == NULL_GAME ? !held : needed <= 0 || needed > left) return game == NULL_GAME || needed <= 0;
        memo = &known[((held * 3ull + player) * 0x9E3779B97F4A7C15ull) >> 46];
        if (memo->deal != deal || memo->cards != held || memo->leader != player)
            *memo = {held, deal, int8_t(player), 0, 120, NONE};
        if (needed <= memo->least || needed > memo->most) return needed <= memo->least;
    }
    Known now = memo ? *memo : Known{0, 0, 0, 0, 0, NONE};
    Cards in_play = held | (trick.size ? bit(trick.best) : 0);
    int moves[10], count = 0;
    for (Cards rest = playable(player, trick.led); rest; rest &= rest - 1) {
        int card = __builtin_ctz(rest), above = next_higher[card];
        while (above != NONE && !(in_play & bit(above))) above = next_higher[above];
        if (above != NONE && hand[player] & bit(above) && augen(above) == augen(card)) continue;  // its equal
        moves[count++] = (card == now.best ? 2000 : 1000 + promise(player, card, trick)) * 32 + card;
    }
    std::sort(moves, moves + count);
    bool won = player != 0;
    while (count-- && won == (player != 0)) {
        int card = now.best = moves[count] % 32;
        Trick after = trick;
        if (!trick.size) after.led = card;
        if (!trick.size || beats(card, trick.best)) after.best = card, after.taker = player;
        after.augen += augen(card), after.size++;
        hand[player] ^= bit(card);
        if (after.size < 3) won = wins((player + 1) % 3, needed, left, after);
        else if (game == NULL_GAME && !after.taker) won = false;
        else won = wins(after.taker, needed - (after.taker ? 0 : after.augen), left - after.augen);
        hand[player] ^= bit(card);
    }
    if (memo) {
        (won ? now.least : now.most) = won ? needed : needed - 1;
        *memo = now;
    }
    return won;
}

int main() {
    int next_game, leader, needed;
    Cards declarer, left, right;
    while (scanf("%d %d %u %u %u %d", &next_game, &leader, &declarer, &left, &right, &needed) == 6) {
        // Against the same opponents' cards, what is known holds for another discard too.
        if (!deal || next_game != game || left != hand[1] || right != hand[2]) deal++, game = next_game, set_up();
        hand[0] = declarer, hand[1] = left, hand[2] = right;
        int all_augen = 0;
        for (int card = 0; card < 32; card++) all_augen += (declarer | left | right) & bit(card) ? augen(card) : 0;
        printf("%d\n", wins(leader, game == NULL_GAME ? 1 : needed, all_augen));
    }
}
