"""The one setting for compiled loops: cached on disk, and free of the interpreter lock."""

import numba

compiled = numba.njit(cache=True, nogil=True, fastmath={"contract", "reassoc", "nsz"})
