// A player as a program. It reads sixteen tile values on a line, in reading order and with 0 for an
// empty cell, and answers with a direction on a line of its own.
//
//   c++ -O2 -o engine examples/engine.cpp
//   lab2048 run program:command=./engine random

#include <array>
#include <iostream>

using Board = std::array<int, 16>;

// Whether some tile can slide or merge one step in a direction.
static bool is_legal(const Board& board, int down, int right) {
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 4; ++column) {
            int tile = board[4 * row + column], r = row + down, c = column + right;
            if (!tile || r < 0 || r > 3 || c < 0 || c > 3) continue;
            if (!board[4 * r + c] || board[4 * r + c] == tile) return true;
        }
    return false;
}

int main() {
    for (Board board;;) {
        for (int& tile : board)
            if (!(std::cin >> tile)) return 0;  // The run is over.
        const char* move = is_legal(board, 1, 0)    ? "down"
                           : is_legal(board, 0, 1)  ? "right"
                           : is_legal(board, 0, -1) ? "left"
                                                    : "up";
        std::cout << move << std::endl;  // endl flushes. An answer left in a buffer never arrives.
    }
}
