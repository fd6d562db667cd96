from joute.guerriers import *

print(verifier(globals()))
