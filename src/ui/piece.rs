//! Parts of a page that are drawn again only when their data changes.
//! One Yew component serves them all, as each further one adds kilobytes to the download.

use std::any::Any;

use yew::prelude::*;

pub trait Piece: PartialEq + Sized + 'static {
    fn draw(&self) -> Html;

    fn show(self) -> Html {
        remembered(Box::new(self))
    }
}

trait AnyPiece: Any {
    fn draw(&self) -> Html;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: Piece> AnyPiece for P {
    fn draw(&self) -> Html {
        Piece::draw(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

fn remembered(piece: Box<dyn AnyPiece>) -> Html {
    html! { <Remembered {piece} /> }
}

#[derive(Properties)]
struct Props {
    piece: Box<dyn AnyPiece>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.piece.equals(&*other.piece)
    }
}

struct Remembered;

impl Component for Remembered {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        context.props().piece.draw()
    }
}
