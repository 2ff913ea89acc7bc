"""A Dask cluster as a pool of workers. Dask itself reruns the batches of a worker that stops."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any

from sudoku_logic.cli.output import warn
from sudoku_logic.model.errors import SudokuError, UsageError

SECONDS_TO_CONNECT = 10


class ClusterPool:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise UsageError(
                '--scheduler needs Dask. In the source folder, run: pip install ".[dask]"'
            ) from error
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self.losses: tuple[type[BaseException], ...] = (distributed.KilledWorker, CancelledError)
        self._address = address
        try:
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise UsageError(
                f"No Dask scheduler answers at {address}. Start one with `dask scheduler`."
            ) from error
        threads = sum(self._client.nthreads().values())  # type: ignore[no-untyped-call]
        if not threads:
            warn(f"Waiting for a worker. Start one with `dask worker {address}`.")
        self.size = max(threads, 2)

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Any:
        # Wrapped, or Dask would search the puzzles for tasks and futures.
        return self._client.submit(_Call(function, arguments), pure=False)

    def recover(self) -> None:
        if self._client.status != "running":
            raise SudokuError(f"The Dask scheduler at {self._address} has gone away.")

    def close(self) -> None:
        self._client.close()


class _Call:
    def __init__(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        self.function = function
        self.arguments = arguments

    def __call__(self) -> Any:
        return self.function(*self.arguments)
