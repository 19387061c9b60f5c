// O relatório de um só problema. Os nomes ficam em identificacao.typ.
#import "abnt.typ": abnt

#show: abnt.with(
  titulo: "Micromouse",
  subtitulo: "busca do objetivo em um labirinto desconhecido",
  problemas: ("micromouse",),
  resumo: include "capitulos/micromouse/resumo.typ",
)

= Introdução
#include "capitulos/micromouse/introducao.typ"

#include "capitulos/micromouse/corpo.typ"

= Conclusão
#include "capitulos/micromouse/conclusao.typ"
