#include "metodo.typ"
#include "rapida.typ"
#include "extensoes.typ"
#include "testes.typ"
