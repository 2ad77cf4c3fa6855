"""The paged cache of keys and values, for running sequences and for recent prompts."""

import hashlib
import heapq
import itertools
import mmap
from array import array
from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from stages.predictor.engines.arrays import anonymous_mapping
from stages.predictor.engines.limits import CacheLimits

ZERO_PAGE, SCRATCH_PAGE = 0, 1
"""Padding reads the first and writes the second. No sequence gets either."""
_TOKENS_AT_REST = 2048


class PagedCache:
    """A page holds `page_tokens` tokens, in a layout that is the backend's own.

    Sequences may share a page, and one that writes to a shared page gets a copy. The prefix cache
    is the full pages of prompts, known by their digests. They stay after their last user has left,
    until the prefix cache is full or a sequence needs them. On a CPU, a page takes no memory before
    it is first written.
    """

    def __init__(
        self,
        page_tokens: int,
        token_bytes: int,
        limits: CacheLimits,
        on_device: Callable[[tuple[int, int]], Any] | None = None,
    ) -> None:
        """`on_device` makes a table of zero bytes on a GPU. Without it, they are in numpy."""
        self.page_tokens, self.page_bytes = page_tokens, page_tokens * token_bytes
        self.capacity = limits.total_bytes(token_bytes) // self.page_bytes
        self._most_idle = limits.prefix_bytes // self.page_bytes
        size = (SCRATCH_PAGE + 1 + self.capacity, self.page_bytes)
        self._mapping = None
        if on_device:
            self.data = on_device(size)
        else:
            self._mapping = anonymous_mapping(size[0] * size[1], huge=True)
            self.data = np.frombuffer(self._mapping, np.uint8).reshape(size)
        self.cleared = self.data
        """What `clear` zeroes of each page. A backend may narrow it to a view."""
        self._free = list(range(SCRATCH_PAGE + 1, size[0]))
        """A heap: taking the lowest first keeps the memory in use together."""
        self._users = [0] * size[0]
        self._resident: set[int] = set()
        self._page_of: dict[bytes, int] = {}
        self._digest_of: dict[int, bytes] = {}
        self._idle = OrderedDict[int, None]()
        """The prefix cache's pages that no sequence uses, the next to be evicted first."""
        self._latest = 0
        """How many pages the last sequence to leave had."""

    def digests(self, prompt: Sequence[int], salt: str) -> list[bytes]:
        """For each full page, a digest of the salt and of the prompt up to that page's end."""
        digest, digests = hashlib.sha256(hashlib.sha256(salt.encode()).digest()), []
        for end in range(self.page_tokens, len(prompt) + 1, self.page_tokens):
            digest.update(array("q", prompt[end - self.page_tokens : end]))
            digests.append(digest.digest())
        return digests

    def find(self, digests: Sequence[bytes]) -> list[int]:
        """The cached pages with which a prompt starts."""
        known = itertools.takewhile(self._page_of.__contains__, digests)
        return [self._page_of[digest] for digest in known]

    def remember(self, digests: Sequence[bytes], pages: Sequence[int]) -> None:
        for digest, page in zip(digests, pages, strict=False):
            if self._page_of.setdefault(digest, page) == page:
                self._digest_of[page] = digest

    def share(self, pages: Sequence[int]) -> list[int]:
        """Counts one more user of each."""
        for page in pages:
            self._users[page] += 1
            self._idle.pop(page, None)
        return list(pages)

    def reserve(self, pages: list[int], start: int, stop: int, spare: int = 0) -> bool:
        """Makes a sequence's positions from `start` to `stop` writable, if `spare` pages remain."""
        last = start // self.page_tokens
        is_shared = last < len(pages) and self._users[pages[last]] > 1
        missing = -(-stop // self.page_tokens) - len(pages)
        if is_shared + missing + spare > len(self._free) + len(self._idle):
            return False
        if is_shared:
            shared, pages[last] = pages[last], self._take()
            self.data[pages[last]] = self.data[shared]
            self._users[shared] -= 1
        pages.extend(self._take() for _ in range(missing))
        return True

    def clear(self, pages: Sequence[int], start: int, stop: int) -> None:
        """Zeroes the pages that begin among those positions.

        Attention multiplies a page's unused part too, by weights of zero, and a NaN would survive.
        """
        for page in pages[-(-start // self.page_tokens) : -(-stop // self.page_tokens)]:
            self.cleared[page] = 0

    def release(self, pages: list[int]) -> None:
        """Empties the list. A page is useless without those before it, so the last goes first."""
        self._latest = len(pages) or self._latest
        while pages:
            page = pages.pop()
            self._users[page] -= 1
            if not self._users[page] and page in self._digest_of:
                self._idle[page] = None
            elif not self._users[page]:
                heapq.heappush(self._free, page)
        while len(self._idle) > self._most_idle:
            self._evict()

    def trim(self, *, at_rest: bool = False) -> None:
        """Gives free pages back to the system, but for those that the prefix cache has room for.

        At rest they all go, and so does the older half of a full prefix cache. The latest prompt
        stays whole, and a cache that has room for few tokens keeps them all.
        """
        kept = max(self._most_idle // 2, self._latest, _TOKENS_AT_REST // self.page_tokens)
        while at_rest and self._mapping and len(self._idle) > kept:
            self._evict()
        free = sorted(self._resident.intersection(self._free))
        unneeded = free if at_rest else free[self._most_idle - len(self._idle) :]
        self._resident.difference_update(unneeded)
        # Neighbours go in one call, so that huge pages go whole.
        for _, run in itertools.groupby(enumerate(unneeded), lambda each: each[1] - each[0]):
            pages = [page for _, page in run]
            start = -(-pages[0] * self.page_bytes // mmap.PAGESIZE) * mmap.PAGESIZE
            stop = (pages[-1] + 1) * self.page_bytes // mmap.PAGESIZE * mmap.PAGESIZE
            if self._mapping and start < stop:
                self._mapping.madvise(mmap.MADV_DONTNEED, start, stop - start)

    def _take(self) -> int:
        if not self._free:
            self._evict()
        page = heapq.heappop(self._free)
        self._users[page] = 1
        self._resident.add(page)
        return page

    def _evict(self) -> None:
        page, _ = self._idle.popitem(last=False)
        del self._page_of[self._digest_of.pop(page)]
        heapq.heappush(self._free, page)
