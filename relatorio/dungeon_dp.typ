// O relatório de um só problema. Os nomes ficam em identificacao.typ.
#import "abnt.typ": abnt

#show: abnt.with(
  titulo: "A caverna",
  subtitulo: "o caminho de mais pontos de vida, por programação dinâmica",
  problemas: ("dungeon_dp",),
  resumo: include "capitulos/dungeon_dp/resumo.typ",
)

= Introdução
#include "capitulos/dungeon_dp/introducao.typ"

#include "capitulos/dungeon_dp/corpo.typ"

= Conclusão
#include "capitulos/dungeon_dp/conclusao.typ"
