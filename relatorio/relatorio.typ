// O relatório dos três problemas. Os nomes ficam em identificacao.typ; dados/ é escrita por `make relatorio`.
#import "abnt.typ": abnt

#let parte(pasta, nome) = include "capitulos/" + pasta + "/" + nome + ".typ"
#let problemas = (
  micromouse: [= Micromouse <cap-rato>],
  dungeon_dp: [= A caverna <cap-caverna>],
  roguelike_step: [= O passo com deslizamento <cap-passo>],
)

#show: abnt.with(
  titulo: "Três problemas em grades",
  subtitulo: "busca em labirinto desconhecido, programação dinâmica e golfe de código",
  problemas: problemas.keys(),
  resumo: include "capitulos/geral/resumo.typ",
)

= Introdução
#include "capitulos/geral/introducao.typ"

#for (pasta, titulo) in problemas {
  titulo
  parte(pasta, "introducao")
  set heading(offset: 1)
  parte(pasta, "corpo")
}

= Conclusão
#for pasta in problemas.keys() { parte(pasta, "conclusao") }
