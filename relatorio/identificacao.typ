// PREENCHA ESTE ARQUIVO, mantendo as aspas e tirando os colchetes. Um campo em branco, apagado ou com algum
// colchete sai em amarelo na capa e faz do relatório um rascunho.

#let instituicao = "[Nome da instituição]"
#let curso = "[Nome do curso]"
#let cidade = "[Cidade]"
#let ano = "[Ano]"

// Uma linha para cada integrante do grupo.
#let autores = (
  (nome: "[Nome completo]", matricula: "[Matrícula]"),
)

// Cada problema vai para a sua disciplina, e basta preencher a linha dos que você entrega. Se o grupo ou outro campo
// acima muda de um para outro, repita o campo na linha do problema: `ano: 2027`, por exemplo.
#let trabalhos = (
  micromouse: (disciplina: "[Nome da disciplina]", docente: "[Nome do professor ou da professora]"),
  dungeon_dp: (disciplina: "[Nome da disciplina]", docente: "[Nome do professor ou da professora]"),
  roguelike_step: (disciplina: "[Nome da disciplina]", docente: "[Nome do professor ou da professora]"),
)
