#include "metodo.typ"

= Os extras <caverna-extras>

As quatro primeiras seções tratam de tarefas extras que o enunciado propõe. A última compara o tempo medido com a
complexidade prevista.

#include "extras/economia.typ"
#include "extras/direcoes.typ"
#include "extras/opcao.typ"
#include "extras/gerador.typ"
#include "extras/tempo.typ"

#include "testes.typ"
