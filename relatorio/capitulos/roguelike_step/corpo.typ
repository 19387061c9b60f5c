#include "maquina.typ"
#include "cpp.typ"
#include "testes.typ"
