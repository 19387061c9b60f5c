#import "../../elementos.typ": *
#import "../micromouse/numeros.typ": razao, razao-do-curto, razao-em-profundidade
#import "../dungeon_dp/numeros.typ": maior
#import "../roguelike_step/numeros.typ": bytes-cpp, bytes-s, casos

Este trabalho resolve, em C++20, três problemas sobre grades. No primeiro, um rato explora um labirinto desconhecido,
mantendo as células em que o objetivo pode estar e planejando por caminhos mínimos. Seu custo é #razao-do-curto vezes o de
quem conhece o mapa, na versão curta, e #razao vezes, na completa, contra #razao-em-profundidade de uma busca em
profundidade. No segundo, uma programação dinâmica
encontra o caminho que deixa mais pontos de vida em uma caverna, em tempo linear e com um bit por célula; prova-se sua
correção, discute-se a extensão a quatro direções e mede-se, na maior instância, uma velocidade #num(maior.time_ratio)
vezes a de uma implementação direta. No terceiro, a regra de um passo que desliza por paredes é escrita de forma legível
e também em #bytes-s bytes de código de máquina e #bytes-cpp de C++, e todas as versões são verificadas nos #casos casos possíveis.

*Palavras-chave:* programação dinâmica; caminhos mínimos; exploração de labirintos; golfe de código.
