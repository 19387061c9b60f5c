// O rastro de golf.cpp em um empate, lido de dados/: uma linha para cada volta no anel.
#import "../../elementos.typ": *
#import "grade.typ": cor, cor-do-jogador
#import "serra.typ": resto

#let iteracoes(r) = planilha("passo-rastro.csv").filter(iteracao => iteracao.r == str(r))

/// Onde o laço para com o menor sorteio e com o maior.
#let (cedo, tarde) = (0, 8).map(r => iteracoes(r).last())

#let celula(iteracao) = {
  let conteudo = if iteracao.cell == "v" [#iteracao.t (#resto(int(iteracao.t)))] else [#iteracao.t]
  if iteracao.t in (cedo.t, tarde.t) { return table.cell(fill: cor-do-jogador, strong(conteudo)) }
  table.cell(fill: cor(iteracao.cell), conteudo)
}

#let voltas = iteracoes(8).chunks(8)
#let cabecalho = ([Volta], ..voltas.first().map(iteracao => [_d_ = #iteracao.d]))
#let linhas = voltas.enumerate(start: 1).map(((n, volta)) => ([#n], ..volta.map(celula)))
