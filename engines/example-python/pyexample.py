# SPDX-License-Identifier: GPL-3.0-or-later
from collections.abc import Callable

from gi.repository import Gio, GObject, Quinline

WIN = 1_000_000
# What each Quinline.LineShape is worth, from DEAD to FIVE.
WEIGHTS = [0, 0, 0, 1, 2, 8, 10, 12, 12, 30, 36, 30, 200, 10_000]


def alphabeta(board: Quinline.SearchBoard, depth: int, alpha: int, beta: int, lead: int) -> tuple[int, int]:
    """Gives the score and the best move for the side to move, which is ahead by `lead` so far."""
    if (outcome := board.get_outcome()) != Quinline.Outcome.NONE:
        return 0 if outcome == Quinline.Outcome.DRAW else board.get_ply() - WIN, Quinline.POINT_NONE
    if depth == 0:
        return lead, Quinline.POINT_NONE

    us, them = board.get_turn(), Quinline.color_opponent(board.get_turn())
    gains: dict[int, int] = {  # A move gains the shapes that it makes, and those that it spoils.
        move: 2 * board.weigh_shapes(move, us, WEIGHTS) + min(board.weigh_shapes(move, them, WEIGHTS), 9000)
        for move in board.list_moves(Quinline.Range.TWO_AWAY) if move != Quinline.POINT_PASS
    } or {Quinline.POINT_PASS: 0}
    best = Quinline.POINT_NONE
    for move in sorted(gains, key=lambda move: -gains[move])[:8]:
        board.play(move)
        score = -alphabeta(board, depth - 1, -beta, -alpha, -lead - min(gains[move], 80))[0]
        board.undo()
        if score > alpha:
            alpha, best = score, move
        if alpha >= beta or depth == 1 or gains[move] >= 9000 or board.should_stop():
            break  # The last ply needs only its likeliest move, and so does a five or a block of one.
    return alpha, best


class Example(GObject.Object, Quinline.Engine):  # type: ignore[misc]
    depth = GObject.Property(type=int, default=4, minimum=1, maximum=8, nick="Depth", blurb="The most plies")

    def do_search(self, position: Quinline.Position, limits: Quinline.Limits, progress: Callable[..., None],
                  cancellable: Gio.Cancellable) -> Quinline.Result:
        board = Quinline.SearchBoard.new(position)
        board.set_limits(limits, 0, 2000, cancellable)
        result, depth = None, 1
        while depth <= self.depth and board.allows_depth(depth):
            score, move = alphabeta(board, depth, -WIN, WIN, 0)
            if result is not None and board.should_stop():
                break  # This round is unfinished, so the last one stands.
            result = Quinline.Result.new(depth, board.get_nodes())
            result.add_line([move], score, 0.5 + 0.5 * score / (abs(score) + 100), 0)
            progress(result)
            depth += 1
        return result
