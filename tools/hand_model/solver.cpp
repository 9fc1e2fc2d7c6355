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

using Cards = uint32_t;  // one bit for each card

constexpr int GRAND = 4;
constexpr int NULL_GAME = 5;
constexpr int DECLARER = 0;
constexpr int BUBE = 0;
constexpr int DECK_SIZE = 32;
constexpr int NO_CARD = 32;
// Both by rank.
constexpr int AUGEN[8] = {2, 11, 10, 4, 3, 0, 0, 0};
constexpr int NULL_HEIGHT[8] = {4, 7, 3, 6, 5, 2, 1, 0};

// What is known of the Augen that the declarer takes from the cards left at the start of a trick.
struct Known {
    Cards cards;
    uint32_t deal;
    int8_t leader;
    int8_t least;
    int8_t most;
    int8_t best_lead;
};

struct Trick {
    int led = NO_CARD;
    int best = NO_CARD;
    int taker = DECLARER;
    int augen = 0;
    int size = 0;
};

constexpr int HASH_BITS = 18;
std::vector<Known> known(1 << HASH_BITS);
uint32_t deal = 0;  // counts the deals, so that what is known of an earlier one is not used

int game;
Cards hand[3];
// By card, for the present game. All trumps count as one suit.
int height[DECK_SIZE];
Cards same_suit[DECK_SIZE];
Cards beaten_by[DECK_SIZE];
int next_higher[DECK_SIZE];

Cards bit(int card) { return Cards(1) << card; }
int suit_of(int card) { return card / 8; }
int rank_of(int card) { return card % 8; }
int first_card(Cards cards) { return __builtin_ctz(cards); }
int last_card(Cards cards) { return 31 - __builtin_clz(cards); }
int augen(int card) { return game == NULL_GAME ? 0 : AUGEN[rank_of(card)]; }
bool is_trump(int card) { return game != NULL_GAME && (rank_of(card) == BUBE || suit_of(card) == game); }
bool beats(int card, int other) { return beaten_by[other] & bit(card); }
bool same_party(int player, int other) { return (player == DECLARER) == (other == DECLARER); }
Cards all_held() { return hand[0] | hand[1] | hand[2]; }

int height_of(int card) {
    if (game == NULL_GAME) return NULL_HEIGHT[rank_of(card)];
    if (rank_of(card) == BUBE) return 11 - suit_of(card);
    return 7 - rank_of(card);
}

bool follows_suit(int card, int other) {
    if (is_trump(card) || is_trump(other)) return is_trump(card) && is_trump(other);
    return suit_of(card) == suit_of(other);
}

void set_up_game() {
    for (int card = 0; card < DECK_SIZE; card++) height[card] = height_of(card);
    for (int card = 0; card < DECK_SIZE; card++) {
        same_suit[card] = 0;
        beaten_by[card] = 0;
        int next = NO_CARD;
        for (int other = 0; other < DECK_SIZE; other++) {
            bool follows = follows_suit(card, other);
            bool is_higher = follows && height[other] > height[card];
            bool trumps_it = !follows && is_trump(other);
            if (follows) same_suit[card] |= bit(other);
            if (is_higher || trumps_it) beaten_by[card] |= bit(other);
            if (is_higher && (next == NO_CARD || height[other] < height[next])) next = other;
        }
        next_higher[card] = next;
    }
}

Cards playable(int player, int led) {
    if (led == NO_CARD) return hand[player];
    Cards following = hand[player] & same_suit[led];
    return following ? following : hand[player];
}

Trick with_card(Trick trick, int player, int card) {
    bool leads = trick.size == 0;
    if (leads) trick.led = card;
    if (leads || beats(card, trick.best)) {
        trick.best = card;
        trick.taker = player;
    }
    trick.augen += augen(card);
    trick.size++;
    return trick;
}

// Guesses how good a card is. Only the order of the search depends on this, never its result.
int promise(int player, int card, const Trick &before) {
    Trick trick = with_card(before, player, card);
    if (game == NULL_GAME) return trick.best == card ? -height[card] : 10 + height[card];

    // Those who are still to play take the trick for their party if they can.
    int replies = 1;
    for (int later = 1; later <= 3 - trick.size; later++) {
        int other = (player + later) % 3;
        Cards options = playable(other, trick.led);
        Cards higher = options & beaten_by[trick.best];
        replies *= __builtin_popcount(options);
        if (higher && !same_party(other, trick.taker)) {
            trick.best = last_card(higher);
            trick.taker = other;
        }
    }
    bool is_ours = same_party(player, trick.taker);
    int stake = augen(card);
    if (before.size == 0) {
        int for_the_trick = is_ours ? 30 + stake : -2 * stake;
        int for_drawing_trumps = is_trump(card) && player == DECLARER ? 12 : 0;
        return for_the_trick + for_drawing_trumps - replies;
    }
    if (!is_ours) return -4 * stake - height[card] / 2;
    int trump_spent = is_trump(card) ? height[card] : 0;
    return 40 + 2 * stake - trump_spent;
}

// Says whether the player also holds the next higher card in play, and that has the same Augen.
bool has_equal_above(int player, int card, Cards in_play) {
    int above = next_higher[card];
    while (above != NO_CARD && !(in_play & bit(above))) above = next_higher[above];
    return above != NO_CARD && (hand[player] & bit(above)) && augen(above) == augen(card);
}

// Fills `cards` with those worth trying, the most promising last, and returns their number.
int cards_to_try(int player, const Trick &trick, int favourite, int cards[10]) {
    Cards in_play = all_held();
    if (trick.size > 0) in_play |= bit(trick.best);
    int count = 0;
    for (Cards rest = playable(player, trick.led); rest; rest &= rest - 1) {
        int card = first_card(rest);
        if (has_equal_above(player, card, in_play)) continue;
        int priority = card == favourite ? 2000 : 1000 + promise(player, card, trick);
        cards[count++] = priority * DECK_SIZE + card;  // one number, so that sorting is quick
    }
    std::sort(cards, cards + count);
    for (int place = 0; place < count; place++) cards[place] %= DECK_SIZE;
    return count;
}

// In these functions, `needed` are the Augen that the declarer lacks, and `left` those in the hands and on the table.
bool wins_from_lead(int leader, int needed, int left);

struct Outcome {
    bool declarer_wins;
    int last_card_tried;
};

// Tries the player's cards, `favourite` first, until one wins for his party.
Outcome search(int player, int needed, int left, const Trick &trick, int favourite = NO_CARD) {
    int cards[10];
    int count = cards_to_try(player, trick, favourite, cards);
    bool is_declarer = player == DECLARER;
    int card = favourite;
    for (int place = count - 1; place >= 0; place--) {
        card = cards[place];
        Trick after = with_card(trick, player, card);
        bool declarer_wins;
        hand[player] ^= bit(card);
        if (after.size < 3) {
            declarer_wins = search((player + 1) % 3, needed, left, after).declarer_wins;
        } else if (after.taker != DECLARER) {
            declarer_wins = wins_from_lead(after.taker, needed, left - after.augen);
        } else if (game == NULL_GAME) {
            declarer_wins = false;
        } else {
            declarer_wins = wins_from_lead(DECLARER, needed - after.augen, left - after.augen);
        }
        hand[player] ^= bit(card);
        if (declarer_wins == is_declarer) return {declarer_wins, card};
    }
    return {!is_declarer, card};
}

// Returns the table's slot for the present position, which is cleared if it held another.
Known &slot_for(int leader) {
    Cards held = all_held();
    uint64_t hash = (held * 3ull + leader) * 0x9E3779B97F4A7C15ull;
    Known &slot = known[hash >> (64 - HASH_BITS)];
    if (slot.deal != deal || slot.cards != held || slot.leader != leader)
        slot = {held, deal, int8_t(leader), 0, 120, NO_CARD};
    return slot;
}

bool wins_from_lead(int leader, int needed, int left) {
    if (game == NULL_GAME) {
        if (!all_held()) return true;
    } else {
        if (needed <= 0) return true;
        if (needed > left) return false;
    }
    Known &slot = slot_for(leader);
    if (needed <= slot.least) return true;
    if (needed > slot.most) return false;

    Known learnt = slot;  // a copy, since the search may give the slot to another position
    Outcome outcome = search(leader, needed, left, Trick{}, learnt.best_lead);
    learnt.best_lead = outcome.last_card_tried;
    if (outcome.declarer_wins) {
        learnt.least = needed;
    } else {
        learnt.most = needed - 1;
    }
    slot = learnt;
    return outcome.declarer_wins;
}

int augen_in(Cards cards) {
    int sum = 0;
    for (Cards rest = cards; rest; rest &= rest - 1) sum += augen(first_card(rest));
    return sum;
}

int main() {
    int next_game, leader, needed;
    Cards declarer, left, right;
    while (scanf("%d %d %u %u %u %d", &next_game, &leader, &declarer, &left, &right, &needed) == 6) {
        // Against the same opponents' cards, what is known holds for another discard too.
        bool is_same_deal = deal > 0 && next_game == game && left == hand[1] && right == hand[2];
        if (!is_same_deal) {
            deal++;
            game = next_game;
            set_up_game();
        }
        hand[0] = declarer;
        hand[1] = left;
        hand[2] = right;
        if (game == NULL_GAME) needed = 1;  // so that `least` and `most` record won and lost
        printf("%d\n", wins_from_lead(leader, needed, augen_in(all_held())));
    }
}
