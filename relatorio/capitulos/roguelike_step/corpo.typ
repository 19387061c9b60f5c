#include "golfe.typ"
#include "testes.typ"
