#include "medida.typ"
#include "metodo.typ"
#include "resultados.typ"
#include "testes.typ"
