// O relatório de um só problema. Os nomes ficam em identificacao.typ.
#import "abnt.typ": abnt

#show: abnt.with(
  titulo: "O passo com deslizamento",
  subtitulo: "uma solução de golfe em código de máquina",
  problemas: ("roguelike_step",),
  resumo: include "capitulos/roguelike_step/resumo.typ",
  breve: true,
  referencias: false, // não cita nenhuma obra
)

= Introdução
#include "capitulos/roguelike_step/introducao.typ"

#include "capitulos/roguelike_step/corpo.typ"

= Conclusão
#include "capitulos/roguelike_step/conclusao.typ"
