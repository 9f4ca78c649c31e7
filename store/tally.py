"""Running totals over games, from which the statistics of a run follow at any size."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lab2048.engine.played import PlayedGames


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Whole numbers only, so that the order of addition cannot change a result."""

    games: int = 0
    score: int = 0
    score_squares: int = 0
    high_score: int = 0
    moves: int = 0
    nanoseconds: int = 0
    top_tiles: Mapping[int, int] = field(default_factory=dict)  # Games that ended on each tile.

    @classmethod
    def of(cls, played: PlayedGames) -> "Tally":
        return cls(
            games=len(played),
            score=sum(played.scores),
            score_squares=sum(score * score for score in played.scores),
            high_score=max(played.scores, default=0),
            moves=sum(played.moves),
            nanoseconds=sum(played.nanoseconds),
            top_tiles=Counter(played.max_tiles),
        )

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            games=self.games + other.games,
            score=self.score + other.score,
            score_squares=self.score_squares + other.score_squares,
            high_score=max(self.high_score, other.high_score),
            moves=self.moves + other.moves,
            nanoseconds=self.nanoseconds + other.nanoseconds,
            top_tiles=Counter(self.top_tiles) + Counter(other.top_tiles),
        )

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "top_tiles": sorted(self.top_tiles.items())}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Tally":
        return cls(**{**data, "top_tiles": dict(data["top_tiles"])})
