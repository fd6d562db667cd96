import _thread
import threading

import pytest
from joute import fighters, warriors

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
