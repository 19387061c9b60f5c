// O relatório. Os nomes ficam em identificacao.typ; dados/ é escrita por `make relatorio`.
#import "abnt.typ": abnt

#show: abnt.with(
  titulo: "Três problemas em grades",
  subtitulo: "busca em labirinto desconhecido, programação dinâmica e golfe de código",
  resumo: include "capitulos/resumo.typ",
)

#include "capitulos/introducao.typ"
#include "capitulos/compilacao.typ"
#include "capitulos/micromouse.typ"
#include "capitulos/caverna.typ"
#include "capitulos/passo.typ"
#include "capitulos/testes.typ"
#include "capitulos/conclusao.typ"
#include "capitulos/referencias.typ"
