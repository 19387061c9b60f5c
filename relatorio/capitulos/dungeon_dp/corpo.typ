#include "metodo.typ"

= Os cinco extras <caverna-extras>

O enunciado numera cinco tarefas extras. Fizemos todas, e cada uma tem aqui a sua seção.

#include "extras/economia.typ"
#include "extras/direcoes.typ"
#include "extras/opcao.typ"
#include "extras/gerador.typ"
#include "extras/tempo.typ"

#include "testes.typ"
