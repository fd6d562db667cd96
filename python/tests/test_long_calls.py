import _thread
import signal
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor

import pytest
from joute import InputWarning, fighters, warriors

TEAMS = fighters.Match("Tisonne,Sérac", "Mascaret,Zigzag")


@pytest.mark.parametrize(
    "endless",
    [
        lambda: TEAMS.simulate(10**12),
        lambda: fighters.balance(precision=1e-6),
        lambda: fighters.Match(["Sérac"] * 8, ["Nérélie"] * 8).start().finish("master"),
        lambda: warriors.Match("Helmut", "Olga").simulate(10**12),
        lambda: fighters.Match(["Zigzag"] * 8, ["Alizé"] * 8, left_ai="random").odds(budget=10**10),
    ],
)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(endless):
    # The timer can only fire if the call has let go of the interpreter.
    timer = threading.Timer(0.2, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        endless()
    timer.join()
    assert TEAMS.simulate(10).battles == 10


def test_ctrl_c_ends_the_ranges_that_an_executors_threads_have_begun():
    futures = []

    class Watched(ThreadPoolExecutor):
        def submit(self, *arguments):
            futures.append(super().submit(*arguments))
            return futures[-1]

    main = threading.main_thread().ident
    with Watched(2) as executor, pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.pthread_kill, [main, signal.SIGINT]).start()
        TEAMS.simulate(10**9, executor=executor, tasks=2)
    assert [type(future.exception()) for future in futures] == [CancelledError] * 2


def test_allies_without_enemies_are_warned_of():
    with pytest.warns(InputWarning, match="allies"):
        fighters.equip("Tisonne", allies="Zigzag", best=1)
